sides:
  black: Noir
  white: Blanc

values:
  none: aucune

layout:
  skip: Aller au texte
  menu: Pages
  contents: Sur cette page
  questions: Questions
  next: Suite
  section_link: Lien vers cette section
  languages: Langues
  draft: "Brouillon : cette page n’est pas publiée."
  footnote_return: Retour au texte
  answers: Solutions

alert:
  note: Remarque
  tip: Conseil
  important: Important
  warning: Avertissement
  caution: Attention

diagram:
  board: Plateau de Reversi, {size} sur {size}.
  crop: Partie d’un plateau de Reversi, de {first} à {last}.
  turn: Trait à {side}.
  game_over: La partie est terminée.
  discs: "{side} en a {count} : {squares}."
  last_move: "Dernier coup : {square}."
  legal_moves: "Coups légaux : {squares}."
  preview: "{square} retournerait {squares}."
  marks: "Cases marquées : {squares}."
  labelled_square: "{square} ({label})"
  sequence: "Coups numérotés, sans retournement : {moves}."
  sequence_move: "{number} {side} {square}"
  arrows: "Flèches : {arrows}."
  arrow: de {first} à {last}
  values: "Écart final après chaque coup, en jeu parfait : {squares}."
  ceilings: Le maximum de chaque case, depuis la gauche.
  ceiling_row: "Ligne {row} : {values}."
  unplayable: On ne joue jamais en {squares}.
  crop_discs: "{side} en a {count} dans cette partie du plateau : {squares}."
  crop_legal_moves: "Coups légaux dans cette partie du plateau : {squares}."

reader:
  not_a_move: "Coup {number} : « {text} » n’est pas un coup."
  cannot_pass: "Coup {number} : {side} ne peut pas passer."
  after_the_end: "Coup {number} : la partie s’est terminée au coup {last}."
  off_the_board: "Coup {number} : {square} n’est pas sur le plateau {size} × {size}."
  occupied: "Coup {number} : la case {square} est occupée."
  flips_nothing: "Coup {number} : {square} ne retourne rien."
  invalid_size: La taille est un nombre pair, de {min} à {max}.
  invalid_start: Sa position de départ n’est pas valide.
  no_moves: "Il n’y a aucun coup ici. Écrivez-les ainsi : f5 d6 c3."
  several_games: Il y a plusieurs parties ici. Collez-en une à la fois.
  invalid_record: "Cet enregistrement est incomplet, ou n’est pas du Reversi standard."

board:
  label: Plateau
  empty: "{square}, vide"
  legal: "{square}, vide, coup légal"
  disc: "{square}, {side|lower}"
  tap_again: Touchez encore {square} pour y jouer.
  failure: L’ordinateur ne peut pas calculer.
  reload: Rechargez la page pour réessayer.

move:
  start: Position de départ.
  number: Coup {number}.
  played:
    one: "{side} a joué {square} et retourné {count} pion."
    other: "{side} a joué {square} et retourné {count} pions."
  turn: Trait à {side}.
  pass: "{side} n’a aucun coup et passe."

result:
  win: "{side} gagne."
  draw: Partie nulle.
  blocked: Plus personne ne peut jouer.
  discs:
    one: "{black} a {count} pion, {white} {white_count}."
    other: "{black} a {count} pions, {white} {white_count}."
  score: Score officiel {black_score}–{white_score}.

obstacle:
  occupied: La case {square} est occupée. Un pion se pose sur une case vide.
  alone: "{square} ne touche aucun pion {opponent|lower} et ne retourne donc rien. Un coup doit retourner un pion."
  gap: "{square} ne retourne rien : les pions de {opponent} mènent à une case vide, pas à un pion {player|lower}."
  edge: "{square} ne retourne rien : les pions de {opponent} vont jusqu’au bord, pas jusqu’à un pion {player|lower}."
  gap_or_edge: "{square} ne retourne rien : chaque ligne de {opponent} finit sur une case vide ou au bord."

game:
  you: Vous
  computer: Ordinateur
  your_move: À vous de jouer.
  thinking: "{side} réfléchit…"
  skipped: Vous avez dû passer.
  praise: Bravo !
  restarted: Nouvelle partie.
  restarted_with_undo: Nouvelle partie. « Annuler » rétablit la précédente.
  undone: Coup annulé.
  flip_record: "{count} sur {ceiling}"
  invalid_link: Ce lien n’est pas une partie.
  moves_copied: Coups copiés.
  link_copied: Lien copié.
  no_moves: Aucun coup n’a encore été joué.
  copy_manually: "À copier : {text}"
  suggestion: Vous enchaînez les victoires au niveau {level}. Envie de passer au suivant ?
  next_level: Jouer au niveau {level}

hint:
  searching: Recherche du meilleur coup…
  try: Essayez {square}.
  only_move: C’est le seul coup.
  wins: Il gagne de {count} en jeu parfait.
  draws: Il fait nulle en jeu parfait.
  loses: "C’est lui qui perd le moins : de {count}, en jeu parfait."
  corner: Il prend un coin, qui ne peut jamais être retourné.
  fewest_replies: "Il laisse à {side} le moins de réponses : {count}."
  depth:
    one: C’est le meilleur en calculant {count} coup à l’avance.
    other: C’est le meilleur en calculant {count} coups à l’avance.

levels:
  easy: Facile
  casual: Loisir
  medium: Moyen
  hard: Difficile
  expert: Expert

strength:
  greedy: Retourne le plus de pions possible, sans jamais anticiper.
  depth:
    one: Calcule {count} coup à l’avance
    other: Calcule {count} coups à l’avance
  time:
    one: Calcule aussi loin que possible en {count} seconde
    other: Calcule aussi loin que possible en {count} secondes
  without_endgame: "{search}."
  with_endgame:
    one: "{search} et joue parfaitement quand il reste {count} case."
    other: "{search} et joue parfaitement les {count} dernières cases."

statistics:
  title: Statistiques
  played: Jouées
  won: Gagnées
  win_rate: Victoires
  streak: Série
  best_streak: Meilleure série
  best_time: Meilleur temps
  level: "{level}."
  note: Seules comptent les parties 8 × 8 jouées depuis le début. Une victoire avec un indice ou un coup annulé n’établit pas de meilleur temps.

help:
  title: Clavier et écran tactile
  pointer: >-
    Pointez une case cerclée, ou laissez-y le doigt, pour voir ce qu’elle retournerait. Levez le
    doigt pour y jouer, ou faites-le glisser pour renoncer.
  keys: >-
    Les flèches parcourent le plateau, et `Entrée` ou `Espace` joue. `H` donne un indice, `U` annule,
    `N` lance une nouvelle partie et `F` passe en plein écran.

controls:
  game: Partie de Reversi
  needs_javascript: Activez JavaScript pour jouer ici.
  empty: Vides
  time: Temps
  level: Niveau
  biggest_flip: Record
  new_game: Nouvelle partie
  undo: Annuler
  hint: Indice
  full_screen: Plein écran
  menu: Menu
  colour: Votre couleur
  size: Taille du plateau
  colour_or_size_note: Changer de couleur ou de taille lance une nouvelle partie.
  colour_note: Changer de couleur lance une nouvelle partie.
  size_note: Changer de taille lance une nouvelle partie.
  copy_moves: Copier les coups
  copy_link: Copier le lien
  unsaved: Ce navigateur ne conserve pas votre partie.
  temporary: "Vous avez une autre partie en cours : celle-ci sera perdue à la fermeture de l’onglet."
  own_game: Revenir à votre partie
  first: Début
  previous: Coup précédent
  next: Coup suivant
  last: Fin
  after_move: Après le coup {number} sur {total}.
  play_on: Jouer à partir d’ici
  moves: Coups
  comments: Commentaires
  paste_label: Vos propres coups
  paste_instruction: Collez une liste de coups, un fichier de partie ou un lien, puis parcourez la partie.
  paste_submit: Afficher cette partie
  pick_square: Choisissez une case.
  show_answer: Voir la solution
  try_again: Réessayer
  play_solution: Jouer la solution
  review: Analyse
  close: Fermer
  cancel: Arrêter
  progress: Coups analysés
  graph: Évaluation au fil de la partie
  graph_table: Le graphique en tableau
  move_column: Coup
  evaluation_column: Avance en pions

replay:
  pass: passe
  variation: "Variante : {number}. {square}"
  leave_variation: Quitter la variante

question:
  legal: Trait à {side}. Trouvez un coup légal.
  only_legal: Trait à {side}. Trouvez le seul coup légal.
  biggest: Trait à {side}. Trouvez le coup qui retourne le plus de pions.
  best: Trait à {side}. Trouvez le meilleur coup.
  winning: Trait à {side}. Trouvez le coup gagnant.
  win: "{side} joue et gagne."
  authored: Trait à {side}. Trouvez le coup.

verdict:
  traps: "{square} encadre {flips} grâce à {ends}."
  biggest:
    one: "{square} retourne {count} pion, et aucun coup n’en retourne plus."
    other: "{square} retourne {count} pions, et aucun coup n’en retourne plus."
  not_biggest:
    one: "{square} retourne {count} pion, mais un autre coup en retourne plus."
    other: "{square} retourne {count} pions, mais un autre coup en retourne plus."
  wins: En jeu parfait, {square} gagne de {count}.
  draws: En jeu parfait, {square} fait nulle.
  loses: En jeu parfait, {square} perd de {count}.
  best: Aucun coup ne fait mieux.
  not_best: Un autre coup fait mieux.
  line: "Une suite parfaite : {moves}."
  answer:
    one: La solution est {squares}.
    other: Les solutions sont {squares}.

puzzle:
  right: Exact.
  wrong: Ce n’est pas ça.
  tap_again: Touchez encore {square} pour confirmer.

endgame:
  your_move: À vous de jouer.
  still_winning: Toujours gagnant.
  solved: Résolu.
  win_lost: Le gain s’est échappé.
  draws: En jeu parfait, {square} ne fait que nulle.
  loses: En jeu parfait, {square} perd de {count}.

review:
  lead: "{side} +{count}"
  even: Égalité
  estimate: "{value} (estimation)"
  mistakes: "Les coups les plus coûteux :"
  no_mistakes: L’analyse n’a trouvé aucune véritable erreur.
  cancelled: Analyse arrêtée avant la fin de la partie.
  mistake: "{side} a joué {square}."
  alternative: "{square} était meilleur."
  exact_loss:
    one: Ce coup perd exactement {count} pion.
    other: Ce coup perd exactement {count} pions.
  estimated_loss:
    one: Ce coup perd environ {count} pion (estimation).
    other: Ce coup perd environ {count} pions (estimation).
  gives_corner: Il a cédé le coin {corner}.
  misses_corner: Il a négligé le coin {corner}.
  x_square: Il a pris la case X voisine du coin vide {corner}.
  mobility: "Il a laissé plus de coups à l’adversaire : {count} au lieu de {best_count}."
  retry: Réessayer
  retry_prompt: Trait à {side}. Trouvez mieux que {square}.
  best: "{square} est le meilleur coup."
  near_best: "{square} vaut à peu près le meilleur coup (estimation)."
  better: "{square} vaut mieux que {played}, mais n’est pas le meilleur coup."
  no_better: "{square} ne vaut pas mieux que le coup de la partie."

lessons:
  corners: Lire la leçon sur les coins
  mobility: Lire la leçon sur la mobilité
