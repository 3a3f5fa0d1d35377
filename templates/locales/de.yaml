sides:
  black: Schwarz
  white: Weiß

values:
  none: keine

layout:
  skip: Zum Text springen
  menu: Seiten
  contents: Auf dieser Seite
  questions: Fragen
  next: Weiter
  section_link: Link zu diesem Abschnitt
  languages: Sprachen
  draft: "Entwurf: Diese Seite ist nicht veröffentlicht."
  footnote_return: Zurück zum Text
  answers: Lösungen

alert:
  note: Hinweis
  tip: Tipp
  important: Wichtig
  warning: Warnung
  caution: Vorsicht

diagram:
  board: Reversi-Brett, {size} mal {size}.
  crop: Ausschnitt eines Reversi-Bretts, von {first} bis {last}.
  turn: "{side} am Zug."
  game_over: Die Partie ist zu Ende.
  discs: "{side} hat {count}: {squares}."
  last_move: "Letzter Zug: {square}."
  legal_moves: "Gültige Züge: {squares}."
  preview: "{square} würde {squares} umdrehen."
  marks: "Markiert: {squares}."
  labelled_square: "{square} ({label})"
  sequence: "Nummerierte Züge, ohne umgedrehte Steine: {moves}."
  sequence_move: "{number} {side} {square}"
  arrows: "Pfeile: {arrows}."
  arrow: von {first} nach {last}
  values: "Steindifferenz am Ende nach jedem Zug, bei perfektem Spiel: {squares}."
  ceilings: Die Obergrenze jedes Feldes, von links.
  ceiling_row: "Reihe {row}: {values}."
  unplayable: Auf {squares} wird nie gesetzt.
  crop_discs: "{side} hat {count} in diesem Ausschnitt: {squares}."
  crop_legal_moves: "Gültige Züge in diesem Ausschnitt: {squares}."

reader:
  not_a_move: "Zug {number}: „{text}“ ist kein Zug."
  cannot_pass: "Zug {number}: {side} darf nicht passen."
  after_the_end: "Zug {number}: Die Partie endete mit Zug {last}."
  off_the_board: "Zug {number}: {square} liegt nicht auf dem Brett mit {size} × {size} Feldern."
  occupied: "Zug {number}: {square} ist besetzt."
  flips_nothing: "Zug {number}: {square} dreht nichts um."
  invalid_size: Die Größe ist eine gerade Zahl von {min} bis {max}.
  invalid_start: Seine Anfangsstellung ist ungültig.
  no_moves: "Hier stehen keine Züge. Schreibe sie so: f5 d6 c3."
  several_games: Hier steht mehr als eine Partie. Füge immer nur eine ein.
  invalid_record: "Diese Aufzeichnung ist unvollständig oder kein Standard-Reversi."

board:
  label: Brett
  empty: "{square}, leer"
  legal: "{square}, leer, gültiger Zug"
  disc: "{square}, {side|lower}"
  tap_again: Tippe noch einmal auf {square}, um dort zu setzen.
  failure: Der Computer kann nicht rechnen.
  reload: Lade die Seite neu und versuche es noch einmal.

move:
  start: Anfangsstellung.
  number: Zug {number}.
  played:
    one: "{side} spielte {square} und drehte {count} Stein um."
    other: "{side} spielte {square} und drehte {count} Steine um."
  turn: "{side} am Zug."
  pass: "{side} hat keinen Zug und muss passen."

result:
  win: "{side} gewinnt."
  draw: Unentschieden.
  blocked: Keine Seite kann ziehen.
  discs:
    one: "{black} hat {count} Stein, {white} {white_count}."
    other: "{black} hat {count} Steine, {white} {white_count}."
  score: Turnierwertung {black_score}:{white_score}.

obstacle:
  occupied: "{square} ist besetzt. Ein Stein kommt auf ein leeres Feld."
  alone: "{square} grenzt an keinen Stein von {opponent} und dreht daher nichts um. Ein Zug muss etwas umdrehen."
  gap: "{square} dreht nichts um: Auf die Steine von {opponent} folgt ein leeres Feld, kein Stein von {player}."
  edge: "{square} dreht nichts um: Auf die Steine von {opponent} folgt der Rand, kein Stein von {player}."
  gap_or_edge: "{square} dreht nichts um: Jede Reihe von {opponent} endet an einem leeren Feld oder am Rand."

game:
  you: Du
  computer: Computer
  your_move: Du bist am Zug.
  thinking: "{side} denkt nach …"
  skipped: Du musstest passen.
  praise: Bravo!
  restarted: Neue Partie.
  restarted_with_undo: Neue Partie. „Zurück“ holt die letzte wieder.
  undone: Zug zurückgenommen.
  flip_record: "{count} von {ceiling}"
  invalid_link: Dieser Link ist keine Partie.
  moves_copied: Züge kopiert.
  link_copied: Link kopiert.
  no_moves: Es gibt noch keine Züge.
  copy_manually: "Zum Kopieren: {text}"
  suggestion: Auf der Stufe {level} gewinnst du in Serie. Bereit für die nächste?
  next_level: Stufe {level} spielen

hint:
  searching: Suche den stärksten Zug …
  try: Versuche {square}.
  only_move: Das ist der einzige Zug.
  wins: Der Zug gewinnt bei perfektem Spiel mit {count} Vorsprung.
  draws: Der Zug führt bei perfektem Spiel zum Unentschieden.
  loses: "Der Zug verliert am knappsten: mit {count} Rückstand, bei perfektem Spiel."
  corner: Der Zug nimmt eine Ecke, die nie umgedreht werden kann.
  fewest_replies: "Der Zug lässt {side} die wenigsten Antworten: {count}."
  depth:
    one: Bei {count} Zug Vorausschau schneidet er am besten ab.
    other: Bei {count} Zügen Vorausschau schneidet er am besten ab.

levels:
  easy: Leicht
  casual: Locker
  medium: Mittel
  hard: Schwer
  expert: Experte

strength:
  greedy: Dreht möglichst viele Steine um und rechnet nie voraus.
  depth:
    one: Rechnet {count} Zug voraus
    other: Rechnet {count} Züge voraus
  time:
    one: Rechnet in {count} Sekunde so weit wie möglich voraus
    other: Rechnet in {count} Sekunden so weit wie möglich voraus
  without_endgame: "{search}."
  with_endgame:
    one: "{search} und spielt ab {count} leerem Feld perfekt."
    other: "{search} und spielt die letzten {count} Felder perfekt."

statistics:
  title: Statistik
  played: Gespielt
  won: Siege
  win_rate: Quote
  streak: Serie
  best_streak: Beste Serie
  best_time: Bestzeit
  level: "{level}."
  note: Es zählen nur Partien auf 8 × 8, die von Anfang an gespielt wurden. Ein Sieg mit Tipp oder Zugrücknahme ergibt keine Bestzeit.

help:
  title: Tasten und Touch
  pointer: >-
    Zeige auf ein Feld mit Ring oder halte den Finger darauf, um zu sehen, was es umdrehen würde.
    Hebe den Finger, um dort zu setzen, oder ziehe ihn zum Abbrechen weg.
  keys: >-
    Die Pfeiltasten führen über das Brett, `Eingabe` oder `Leertaste` setzt. `H` gibt einen Tipp, `U`
    nimmt zurück, `N` beginnt eine neue Partie und `F` schaltet auf Vollbild.

controls:
  game: Reversi-Partie
  needs_javascript: Schalte JavaScript ein, um hier zu spielen.
  empty: Leer
  time: Zeit
  level: Stufe
  biggest_flip: Rekord
  new_game: Neue Partie
  undo: Zurück
  hint: Tipp
  full_screen: Vollbild
  menu: Menü
  colour: Deine Farbe
  size: Brettgröße
  colour_or_size_note: Mit einer anderen Farbe oder Größe beginnt eine neue Partie.
  colour_note: Mit einer anderen Farbe beginnt eine neue Partie.
  size_note: Mit einer anderen Größe beginnt eine neue Partie.
  copy_moves: Züge kopieren
  copy_link: Link kopieren
  unsaved: Dieser Browser speichert deine Partie nicht.
  temporary: Du hast eine andere laufende Partie. Diese hier geht verloren, wenn du den Tab schließt.
  own_game: Zurück zu deiner Partie
  first: Anfang
  previous: Voriger Zug
  next: Nächster Zug
  last: Ende
  after_move: Nach Zug {number} von {total}.
  play_on: Ab hier weiterspielen
  moves: Züge
  comments: Kommentare
  paste_label: Deine eigenen Züge
  paste_instruction: Füge eine Zugfolge, eine Partiedatei oder einen Link ein und spiele die Partie nach.
  paste_submit: Diese Partie zeigen
  pick_square: Wähle ein Feld.
  show_answer: Lösung zeigen
  try_again: Neuer Versuch
  play_solution: Lösung vorspielen
  review: Analyse
  close: Schließen
  cancel: Abbrechen
  progress: Analysierte Züge
  graph: Bewertung im Partieverlauf
  graph_table: Das Diagramm als Tabelle
  move_column: Zug
  evaluation_column: Vorsprung in Steinen

replay:
  pass: passt
  variation: "Variante: {number}. {square}"
  leave_variation: Variante verlassen

question:
  legal: "{side} am Zug. Finde einen gültigen Zug."
  only_legal: "{side} am Zug. Finde den einzigen gültigen Zug."
  biggest: "{side} am Zug. Finde den Zug, der die meisten Steine umdreht."
  best: "{side} am Zug. Finde den besten Zug."
  winning: "{side} am Zug. Finde den Gewinnzug."
  win: "{side} zieht und gewinnt."
  authored: "{side} am Zug. Finde den Zug."

verdict:
  traps: "{square} schließt {flips} mithilfe von {ends} ein."
  biggest:
    one: "{square} dreht {count} Stein um, und kein Zug dreht mehr um."
    other: "{square} dreht {count} Steine um, und kein Zug dreht mehr um."
  not_biggest:
    one: "{square} dreht {count} Stein um, aber ein anderer Zug dreht mehr um."
    other: "{square} dreht {count} Steine um, aber ein anderer Zug dreht mehr um."
  wins: Bei perfektem Spiel gewinnt {square} mit {count} Vorsprung.
  draws: Bei perfektem Spiel führt {square} zum Unentschieden.
  loses: Bei perfektem Spiel verliert {square} mit {count} Rückstand.
  best: Kein Zug ist besser.
  not_best: Ein anderer Zug ist besser.
  line: "Eine perfekte Zugfolge: {moves}."
  answer:
    one: Die Lösung ist {squares}.
    other: Die Lösungen sind {squares}.

puzzle:
  right: Richtig.
  wrong: Leider nein.
  tap_again: Tippe zum Bestätigen noch einmal auf {square}.

endgame:
  your_move: Du bist am Zug.
  still_winning: Weiter auf Gewinn.
  solved: Gelöst.
  win_lost: Der Gewinn ist vergeben.
  draws: Bei perfektem Spiel führt {square} nur zum Unentschieden.
  loses: Bei perfektem Spiel verliert {square} mit {count} Rückstand.

review:
  lead: "{side} +{count}"
  even: Ausgeglichen
  estimate: "{value} (geschätzt)"
  mistakes: "Die teuersten Züge:"
  no_mistakes: Die Analyse hat keinen echten Fehler gefunden.
  cancelled: Vor dem Ende der Partie abgebrochen.
  mistake: "{side} spielte {square}."
  alternative: "{square} war besser."
  exact_loss:
    one: Der Zug kostet genau {count} Stein.
    other: Der Zug kostet genau {count} Steine.
  estimated_loss:
    one: Der Zug kostet etwa {count} Stein (geschätzt).
    other: Der Zug kostet etwa {count} Steine (geschätzt).
  gives_corner: Er gab die Ecke {corner} her.
  misses_corner: Er ließ die Ecke {corner} aus.
  x_square: Er besetzte das X-Feld neben der leeren Ecke {corner}.
  mobility: "Er ließ dem Gegner mehr Züge: {count} statt {best_count}."
  retry: Neuer Versuch
  retry_prompt: "{side} am Zug. Finde einen besseren Zug als {square}."
  best: "{square} ist der beste Zug."
  near_best: "{square} ist etwa so gut wie der beste Zug (geschätzt)."
  better: "{square} ist besser als {played}, aber nicht der beste Zug."
  no_better: "{square} ist nicht besser als der Partiezug."

lessons:
  corners: Mehr über Ecken
  mobility: Mehr über Mobilität
