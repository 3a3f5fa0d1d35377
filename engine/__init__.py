"""A static-site generator for Reversi pages whose numbers come from the rules."""
