sides:
  black: Negras
  white: Blancas

values:
  none: ninguna

layout:
  skip: Ir al texto
  menu: Páginas
  contents: En esta página
  questions: Preguntas
  next: Siguiente
  section_link: Enlace a esta sección
  languages: Idiomas
  draft: "Borrador: esta página no está publicada."
  footnote_return: Volver al texto
  answers: Soluciones

alert:
  note: Nota
  tip: Consejo
  important: Importante
  warning: Advertencia
  caution: Precaución

diagram:
  board: Tablero de Reversi, {size} por {size}.
  crop: Parte de un tablero de Reversi, de {first} a {last}.
  turn: Juegan las {side|lower}.
  game_over: La partida ha terminado.
  discs: "Las {side|lower} tienen {count}: {squares}."
  last_move: "Última jugada: {square}."
  legal_moves: "Jugadas legales: {squares}."
  preview: "{square} voltearía {squares}."
  marks: "Casillas marcadas: {squares}."
  labelled_square: "{square} ({label})"
  sequence: "Jugadas numeradas, sin voltear ninguna ficha: {moves}."
  sequence_move: "{number} {side} {square}"
  arrows: "Flechas: {arrows}."
  arrow: de {first} a {last}
  values: "Diferencia final tras cada jugada, con juego perfecto: {squares}."
  ceilings: El máximo de cada casilla, desde la izquierda.
  ceiling_row: "Fila {row}: {values}."
  unplayable: En {squares} nunca se juega.
  crop_discs: "Las {side|lower} tienen {count} en esta parte: {squares}."
  crop_legal_moves: "Jugadas legales en esta parte: {squares}."

reader:
  not_a_move: "Jugada {number}: «{text}» no es una jugada."
  cannot_pass: "Jugada {number}: las {side|lower} no pueden pasar."
  after_the_end: "Jugada {number}: la partida terminó en la jugada {last}."
  off_the_board: "Jugada {number}: {square} no está en el tablero de {size} × {size}."
  occupied: "Jugada {number}: {square} está ocupada."
  flips_nothing: "Jugada {number}: {square} no voltea nada."
  invalid_size: El tamaño es un número par, de {min} a {max}.
  invalid_start: Su posición inicial no es válida.
  no_moves: "Aquí no hay jugadas. Escríbelas así: f5 d6 c3."
  several_games: Aquí hay más de una partida. Pégalas de una en una.
  invalid_record: "Este registro está incompleto o no es de Reversi estándar."

board:
  label: Tablero
  empty: "{square}, vacía"
  legal: "{square}, vacía, jugada legal"
  disc: "{square}, {side|lower}"
  tap_again: Toca {square} otra vez para jugar ahí.
  failure: El ordenador no puede calcular.
  reload: Recarga la página para intentarlo de nuevo.

move:
  start: Posición inicial.
  number: Jugada {number}.
  played:
    one: Las {side|lower} jugaron {square} y voltearon {count} ficha.
    other: Las {side|lower} jugaron {square} y voltearon {count} fichas.
  turn: Juegan las {side|lower}.
  pass: Las {side|lower} no tienen jugada y pasan.

result:
  win: Ganan {side|lower}.
  draw: Empate.
  blocked: Ningún bando puede jugar.
  discs:
    one: "{black}, {count} ficha; {white|lower}, {white_count}."
    other: "{black}, {count} fichas; {white|lower}, {white_count}."
  score: Resultado oficial {black_score}–{white_score}.

obstacle:
  occupied: "{square} está ocupada. Las fichas se ponen en casillas vacías."
  alone: "{square} no toca fichas {opponent|lower}, así que no voltea nada. Una jugada debe voltear algo."
  gap: "{square} no voltea nada: las fichas {opponent|lower} llevan a una casilla vacía, no a una de las {player|lower}."
  edge: "{square} no voltea nada: las fichas {opponent|lower} llegan al borde, no a una de las {player|lower}."
  gap_or_edge: "{square} no voltea nada: cada línea de {opponent|lower} acaba en una casilla vacía o en el borde."

game:
  you: Tú
  computer: Ordenador
  your_move: Te toca.
  thinking: Las {side|lower} están pensando…
  skipped: Has tenido que pasar.
  praise: ¡Bravo!
  restarted: Nueva partida.
  restarted_with_undo: Nueva partida. «Atrás» recupera la anterior.
  undone: Jugada deshecha.
  flip_record: "{count} de {ceiling}"
  invalid_link: Ese enlace no es una partida.
  moves_copied: Jugadas copiadas.
  link_copied: Enlace copiado.
  no_moves: Todavía no hay jugadas.
  copy_manually: "Copia esto: {text}"
  suggestion: No paras de ganar en el nivel {level}. ¿Pasamos al siguiente?
  next_level: Jugar en {level}

hint:
  searching: Buscando la mejor jugada…
  try: Prueba {square}.
  only_move: Es la única jugada.
  wins: Gana por {count} con juego perfecto.
  draws: Empata con juego perfecto.
  loses: "Es la que pierde por menos: por {count}, con juego perfecto."
  corner: Toma una esquina, que nunca se puede voltear.
  fewest_replies: "Es la que deja menos respuestas a las {side|lower}: {count}."
  depth:
    one: Es la mejor calculando {count} jugada por adelantado.
    other: Es la mejor calculando {count} jugadas por adelantado.

levels:
  easy: Fácil
  casual: Relajado
  medium: Medio
  hard: Difícil
  expert: Experto

strength:
  greedy: Voltea todas las fichas que puede y nunca calcula.
  depth:
    one: Calcula {count} jugada por adelantado
    other: Calcula {count} jugadas por adelantado
  time:
    one: Calcula todo lo que puede en {count} segundo
    other: Calcula todo lo que puede en {count} segundos
  without_endgame: "{search}."
  with_endgame:
    one: "{search} y juega a la perfección cuando queda {count} casilla."
    other: "{search} y juega a la perfección las últimas {count} casillas."

statistics:
  title: Estadísticas
  played: Partidas
  won: Ganadas
  win_rate: Victorias
  streak: Racha
  best_streak: Mejor racha
  best_time: Mejor tiempo
  level: "{level}."
  note: Solo cuentan las partidas de 8 × 8 jugadas desde el principio. Una victoria con pistas o jugadas deshechas no marca mejor tiempo.

help:
  title: Teclado y pantalla táctil
  pointer: >-
    Señala una casilla con anillo, o mantén el dedo sobre ella, para ver qué voltearía. Levanta el
    dedo para jugar ahí, o deslízalo fuera para cancelar.
  keys: >-
    Las flechas recorren el tablero, e `Intro` o `Espacio` juega. `H` da una pista, `U` deshace, `N`
    empieza una partida nueva y `F` pasa a pantalla completa.

controls:
  game: Partida de Reversi
  needs_javascript: Activa JavaScript para jugar aquí.
  empty: Vacías
  time: Tiempo
  level: Nivel
  biggest_flip: Récord
  new_game: Nueva partida
  undo: Atrás
  hint: Pista
  full_screen: Pantalla completa
  menu: Menú
  colour: Tu color
  size: Tamaño del tablero
  colour_or_size_note: Al cambiar de color o de tamaño empieza una partida nueva.
  colour_note: Al cambiar de color empieza una partida nueva.
  size_note: Al cambiar de tamaño empieza una partida nueva.
  copy_moves: Copiar jugadas
  copy_link: Copiar enlace
  unsaved: Este navegador no guarda tu partida.
  temporary: Tienes otra partida en curso, así que esta se perderá al cerrar la pestaña.
  own_game: Volver a tu partida
  first: Inicio
  previous: Jugada anterior
  next: Jugada siguiente
  last: Final
  after_move: Tras la jugada {number} de {total}.
  play_on: Jugar desde aquí
  moves: Jugadas
  comments: Comentarios
  paste_label: Tus propias jugadas
  paste_instruction: Pega una transcripción, un archivo de partida o un enlace, y recorre la partida.
  paste_submit: Mostrar esta partida
  pick_square: Elige una casilla.
  show_answer: Ver la solución
  try_again: Reintentar
  play_solution: Reproducir la solución
  review: Análisis
  close: Cerrar
  cancel: Cancelar
  progress: Jugadas analizadas
  graph: Evaluación a lo largo de la partida
  graph_table: El gráfico como tabla
  move_column: Jugada
  evaluation_column: Ventaja en fichas

replay:
  pass: pasa
  variation: "Variante: {number}. {square}"
  leave_variation: Salir de la variante

question:
  legal: Juegan las {side|lower}. Encuentra una jugada legal.
  only_legal: Juegan las {side|lower}. Encuentra la única jugada legal.
  biggest: Juegan las {side|lower}. Encuentra la jugada que más voltea.
  best: Juegan las {side|lower}. Encuentra la mejor jugada.
  winning: Juegan las {side|lower}. Encuentra la jugada ganadora.
  win: Las {side|lower} juegan y ganan.
  authored: Juegan las {side|lower}. Encuentra la jugada.

verdict:
  traps: "{square} flanquea {flips} con {ends}."
  biggest:
    one: "{square} voltea {count} ficha, y ninguna jugada voltea más."
    other: "{square} voltea {count} fichas, y ninguna jugada voltea más."
  not_biggest:
    one: "{square} voltea {count} ficha, pero otra jugada voltea más."
    other: "{square} voltea {count} fichas, pero otra jugada voltea más."
  wins: Con juego perfecto, {square} gana por {count}.
  draws: Con juego perfecto, {square} empata.
  loses: Con juego perfecto, {square} pierde por {count}.
  best: No hay jugada mejor.
  not_best: Hay una jugada mejor.
  line: "Una secuencia perfecta: {moves}."
  answer:
    one: La solución es {squares}.
    other: Las soluciones son {squares}.

puzzle:
  right: Correcto.
  wrong: Esa no es.
  tap_again: Toca {square} otra vez para elegirla.

endgame:
  your_move: Te toca.
  still_winning: Sigues ganando.
  solved: Resuelto.
  win_lost: La victoria se ha escapado.
  draws: Con juego perfecto, {square} solo empata.
  loses: Con juego perfecto, {square} pierde por {count}.

review:
  lead: "{side} +{count}"
  even: Igualdad
  estimate: "{value} (estimación)"
  mistakes: "Las jugadas más costosas:"
  no_mistakes: El análisis no ha encontrado ningún error real.
  cancelled: Detenido antes del final de la partida.
  mistake: Las {side|lower} jugaron {square}.
  alternative: Era mejor {square}.
  exact_loss:
    one: Pierde exactamente {count} ficha.
    other: Pierde exactamente {count} fichas.
  estimated_loss:
    one: Pierde cerca de {count} ficha (estimación).
    other: Pierde unas {count} fichas (estimación).
  gives_corner: Cedió la esquina {corner}.
  misses_corner: Dejó pasar la esquina {corner}.
  x_square: Ocupó la casilla X junto a la esquina vacía {corner}.
  mobility: "Dejó más jugadas al rival: {count} en vez de {best_count}."
  retry: Reintentar
  retry_prompt: Juegan las {side|lower}. Encuentra una jugada mejor que {square}.
  best: "{square} es la mejor jugada."
  near_best: "{square} es casi tan buena como la mejor jugada (estimación)."
  better: "{square} es mejor que {played}, pero no es la mejor."
  no_better: "{square} no mejora la jugada de la partida."

lessons:
  corners: Más sobre las esquinas
  mobility: Más sobre la movilidad
