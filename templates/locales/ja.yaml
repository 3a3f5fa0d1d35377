sides:
  black: 黒
  white: 白

values:
  none: なし

layout:
  skip: 本文へ移動
  menu: ページ
  contents: このページの内容
  questions: よくある質問
  next: 次へ
  section_link: この節へのリンク
  languages: 言語
  draft: 下書き：このページは公開されていません。
  footnote_return: 本文に戻る
  answers: 解答

alert:
  note: メモ
  tip: ヒント
  important: 重要
  warning: 警告
  caution: 注意

diagram:
  board: リバーシの盤、{size}×{size}。
  crop: リバーシの盤の一部、{first}から{last}まで。
  turn: "{side}番。"
  game_over: 終局。
  discs: "{side}は{count}石：{squares}。"
  last_move: 直前の手：{square}。
  legal_moves: 打てるマス：{squares}。
  preview: "{square}に打つと{squares}が返ります。"
  marks: 印のあるマス：{squares}。
  labelled_square: "{square}（{label}）"
  sequence: 手順（石は返していません）：{moves}。
  sequence_move: "{number}手目 {side} {square}"
  arrows: 矢印：{arrows}。
  arrow: "{first}から{last}"
  values: 各手のあと双方最善で進めたときの石差：{squares}。
  ceilings: 各マスで返せる石数の上限（左から）。
  ceiling_row: "{row}行目：{values}。"
  unplayable: "{squares}に打つことはありません。"
  crop_discs: "この部分の{side}は{count}石：{squares}。"
  crop_legal_moves: "この部分で打てるマス：{squares}。"

reader:
  not_a_move: "{number}手目：「{text}」は着手ではありません。"
  cannot_pass: "{number}手目：{side}はパスできません。"
  after_the_end: "{number}手目：対局は{last}手目で終わっています。"
  off_the_board: "{number}手目：{square}は{size}×{size}の盤にありません。"
  occupied: "{number}手目：{square}にはすでに石があります。"
  flips_nothing: "{number}手目：{square}では石を返せません。"
  invalid_size: 盤の大きさは{min}から{max}までの偶数です。
  invalid_start: 開始局面が正しくありません。
  no_moves: 着手が見つかりません。「f5 d6 c3」のように入力してください。
  several_games: 複数の対局が含まれています。1局ずつ貼り付けてください。
  invalid_record: "この棋譜は不完全か、標準のリバーシのものではありません。"

board:
  label: 盤
  empty: "{square}、空き"
  legal: "{square}、空き、打てます"
  disc: "{square}、{side}"
  tap_again: もう一度{square}をタップすると着手します。
  failure: コンピュータが思考できません。
  reload: ページを再読み込みしてください。

move:
  start: 開始局面。
  number: "{number}手目。"
  played: "{side}が{square}に打ち、{count}石返しました。"
  turn: "{side}番。"
  pass: "{side}は打てるマスがなく、パスです。"

result:
  win: "{side}の勝ち。"
  draw: 引き分け。
  blocked: どちらも打てません。
  discs: "{black}{count}石、{white}{white_count}石。"
  score: 公式スコアは{black_score}対{white_score}。

obstacle:
  occupied: "{square}にはすでに石があります。石は空きマスに打ちます。"
  alone: "{square}は{opponent}の石に接していないので、何も返せません。1石以上返せるマスに打ちます。"
  gap: "{square}では返せません。{opponent}の石の先は空きマスで、{player}の石がありません。"
  edge: "{square}では返せません。{opponent}の石が盤の端まで続き、{player}の石がありません。"
  gap_or_edge: "{square}では返せません。{opponent}の石の列は、どれも空きマスか盤の端で終わっています。"

game:
  you: あなた
  computer: CPU
  your_move: あなたの番です。
  thinking: "{side}が考えています…"
  skipped: あなたはパスでした。
  praise: お見事！
  restarted: 新しい対局です。
  restarted_with_undo: 新しい対局です。「待った」で前の対局に戻れます。
  undone: 1手戻しました。
  flip_record: "{count}／{ceiling}"
  invalid_link: このリンクは棋譜ではありません。
  moves_copied: 棋譜をコピーしました。
  link_copied: リンクをコピーしました。
  no_moves: まだ着手がありません。
  copy_manually: コピーしてください：{text}
  suggestion: 「{level}」に連勝中です。次のレベルに挑戦しますか？
  next_level: 「{level}」と対局

hint:
  searching: 最善手を探しています…
  try: "{square}がおすすめです。"
  only_move: 打てるのはここだけです。
  wins: 双方最善で{count}石勝ちです。
  draws: 双方最善で引き分けです。
  loses: 最も差の小さい手で、双方最善で{count}石負けです。
  corner: 隅を取る手です。隅の石は返されません。
  fewest_replies: "{side}の打てるマスが最も少なくなります（{count}か所）。"
  depth: "{count}手先まで読むと、これが最善です。"

levels:
  easy: 入門
  casual: 初級
  medium: 中級
  hard: 上級
  expert: 達人

strength:
  greedy: 先を読まず、最も多く返せるマスに打ちます。
  depth: "{count}手先まで読みます"
  time: "{count}秒で読めるところまで読みます"
  without_endgame: "{search}。"
  with_endgame: "{search}。最後の{count}マスは完全読みです。"

statistics:
  title: 成績
  played: 対局数
  won: 勝ち
  win_rate: 勝率
  streak: 連勝
  best_streak: 最多連勝
  best_time: 最短時間
  level: "{level}："
  note: 初手から打った8×8の対局だけを数えます。ヒントや待ったを使った勝ちは最短時間に入りません。

help:
  title: キーとタッチ操作
  pointer: 丸印のマスにポインタを合わせるか指を置くと、返る石が表示されます。指を離すと着手し、指をずらすと取り消します。
  keys: 矢印キーで盤上を移動し、`Enter`か`Space`で着手します。`H`でヒント、`U`で待った、`N`で新しい対局、`F`で全画面表示です。

controls:
  game: リバーシの対局
  needs_javascript: 対局するにはJavaScriptを有効にしてください。
  empty: 空き
  time: 時間
  level: レベル
  biggest_flip: 最多返し
  new_game: 新規対局
  undo: 待った
  hint: ヒント
  full_screen: 全画面表示
  menu: メニュー
  colour: あなたの色
  size: 盤の大きさ
  colour_or_size_note: 色や大きさを変えると新しい対局が始まります。
  colour_note: 色を変えると新しい対局が始まります。
  size_note: 大きさを変えると新しい対局が始まります。
  copy_moves: 棋譜をコピー
  copy_link: リンクをコピー
  unsaved: このブラウザでは対局が保存されません。
  temporary: 進行中の対局が別にあるため、この対局はタブを閉じると失われます。
  own_game: 自分の対局に戻る
  first: 最初
  previous: 前の手
  next: 次の手
  last: 最後
  after_move: "{total}手中{number}手目まで。"
  play_on: ここから対局する
  moves: 棋譜
  comments: 解説
  paste_label: あなたの棋譜
  paste_instruction: 棋譜、棋譜ファイルの内容、または対局へのリンクを貼り付けると、1手ずつ再生できます。
  paste_submit: この対局を表示
  pick_square: マスを選んでください。
  show_answer: 解答を見る
  try_again: もう一度
  play_solution: 正解手順を再生
  review: 検討
  close: 閉じる
  cancel: 中止
  progress: 解析済みの手
  graph: 評価値の推移
  graph_table: グラフを表で見る
  move_column: 着手
  evaluation_column: 石差

replay:
  pass: パス
  variation: 変化：{number}. {square}
  leave_variation: 変化から戻る

question:
  legal: "{side}番です。打てるマスを見つけてください。"
  only_legal: "{side}番です。ただ一つの打てるマスを見つけてください。"
  biggest: "{side}番です。最も多く返せる手を見つけてください。"
  best: "{side}番です。最善手を見つけてください。"
  winning: "{side}番です。勝てる手を見つけてください。"
  win: "{side}先{side}勝ち。"
  authored: "{side}番です。次の一手を見つけてください。"

verdict:
  traps: "{square}は{ends}との間に{flips}を挟みます。"
  biggest: "{square}は{count}石返します。これより多く返す手はありません。"
  not_biggest: "{square}は{count}石返しますが、もっと多く返す手があります。"
  wins: "{square}は双方最善で{count}石勝ちです。"
  draws: "{square}は双方最善で引き分けです。"
  loses: "{square}は双方最善で{count}石負けです。"
  best: これより良い手はありません。
  not_best: もっと良い手があります。
  line: 最善手順の一例：{moves}。
  answer: 正解は{squares}です。

puzzle:
  right: 正解。
  wrong: 不正解。
  tap_again: もう一度{square}をタップすると決定します。

endgame:
  your_move: あなたの番です。
  still_winning: 勝ちを保っています。
  solved: 正解。
  win_lost: 勝ちを逃しました。
  draws: "{square}は双方最善で引き分けどまりです。"
  loses: "{square}は双方最善で{count}石負けです。"

review:
  lead: "{side} +{count}"
  even: 互角
  estimate: "{value}（推定）"
  mistakes: 損の大きかった手：
  no_mistakes: 目立った悪手は見つかりませんでした。
  cancelled: 対局の途中で解析を中止しました。
  mistake: "{side}は{square}に打ちました。"
  alternative: "{square}のほうが良い手でした。"
  exact_loss: 完全読みで{count}石損です。
  estimated_loss: 約{count}石損です（推定）。
  gives_corner: 隅の{corner}を相手に与えました。
  misses_corner: 隅の{corner}を取り逃しました。
  x_square: 空いている隅{corner}の隣へのX打ちでした。
  mobility: 相手の打てるマスが{best_count}か所ではなく{count}か所になりました。
  retry: もう一度
  retry_prompt: "{side}番です。{square}より良い手を見つけてください。"
  best: "{square}は最善手です。"
  near_best: "{square}は最善手とほぼ同じくらい良い手です（推定）。"
  better: "{square}は{played}より良い手ですが、最善ではありません。"
  no_better: "{square}は実戦の手より良くはありません。"

lessons:
  corners: 隅について読む
  mobility: 手数について読む
