// What the player has entered: finished rows, and the row being typed. No DOM, and no rules.

const NEXT_TILE = { ".": "y", y: "g", g: "." };

/** A row's tiles on one board. */
export const tilesOn = (row, board) => row.tiles.split("/")[board];

export class Entry {
  /** Finished rows, as { word, tiles }. The array is replaced, never changed. */
  rows;
  /** The earlier row that is being retyped, as { index, letters, tiles }, or null. */
  edit = null;
  /** The new row, as { letters, tiles }. Here and in `edit`, `tiles` has an array for each board. */
  draft;
  /** Whether the game has been called off, whatever the rows say. */
  over = false;
  #past = [];
  #capitals;

  constructor(rows, { length, max_guesses, boards = 1, capitals }) {
    this.#capitals = capitals;
    Object.assign(this, { rows, length, maxRows: max_guesses });
    this.boards = Array.from({ length: boards }, (_, board) => board);
    this.place("");
  }

  /** The row that keys go to, or null when the board takes no more. */
  get open() {
    if (this.edit) return this.edit;
    return this.ended ? null : { index: this.rows.length, ...this.draft };
  }

  get ended() {
    return this.over || this.rows.length >= this.maxRows || this.won;
  }

  get won() {
    if (this.boards.length === 1) return this.rows.at(-1)?.tiles === this.#allGreen;
    return this.boards.every((board) => !this.plays(board, this.rows.length));
  }

  get full() {
    return this.open?.letters.length === this.length;
  }

  get canUndo() {
    return this.#past.length > 0 || this.rows.length > 0 || this.draft.letters.length > 0;
  }

  get #allGreen() {
    return "g".repeat(this.length);
  }

  /** Whether a board has the row at `index`. One of several has none after its win. */
  plays(board, index, rows = this.rows) {
    const won = rows.slice(0, index).some((row) => tilesOn(row, board) === this.#allGreen);
    return !won || this.boards.length === 1;
  }

  type(letter) {
    if (!this.open || this.full) return;
    const { index, letters, tiles } = this.open;
    const at = letters.push(letter) - 1;
    for (const board of this.boards) tiles[board][at] ??= this.#firstColour(letter, at, board, index);
  }

  /** Copying a green from above saves two taps. */
  #firstColour(letter, at, board, index) {
    // A letter that the list lacks, as French lacks É, is played without its accent.
    const played = (it) => (it in this.#capitals ? it : it.normalize("NFD")[0]);
    const isGreen = (row) =>
      played([...row.word][at]) === played(letter) && tilesOn(row, board)[at] === "g";
    return this.rows.slice(0, index).some(isGreen) ? "g" : ".";
  }

  /** Remove a letter. A row that is retyped keeps its colours, for the sake of a mistyped word. */
  erase() {
    if (this.edit) this.edit.letters.pop();
    else for (const part of [this.draft.letters, ...this.draft.tiles]) part.pop();
  }

  /** Put a whole word in the open row. */
  place(word) {
    this.edit = null;
    this.draft = { letters: [], tiles: this.boards.map(() => []) };
    for (const letter of word) this.type(letter);
  }

  cycle(index, at, board = 0) {
    if (index === this.open?.index) {
      const { letters, tiles } = this.open;
      if (at < letters.length) tiles[board][at] = NEXT_TILE[tiles[board][at]];
    } else if (this.rows[index] && at < this.length) {
      const tiles = [...tilesOn(this.rows[index], board)];
      this.recolour(index, board, tiles.with(at, NEXT_TILE[tiles[at]]).join(""));
    }
  }

  recolour(index, board, tiles) {
    const row = this.rows[index];
    const changed = { word: row.word, tiles: row.tiles.split("/").with(board, tiles).join("/") };
    this.change(this.rows.with(index, changed));
  }

  /** Whether the open row is all green on a board. */
  wins(board) {
    return this.open?.tiles[board].join("") === this.#allGreen;
  }

  /**
   * The open row was this board's answer. It is finished, unless others still need colours; until
   * then, a second call takes the win back.
   */
  win(board = 0) {
    const { index, letters, tiles } = this.open;
    const isLast = this.boards.every((other) => other === board || !this.plays(other, index));
    if (this.wins(board) && !isLast) {
      tiles[board] = letters.map((letter, at) => this.#firstColour(letter, at, board, index));
      return;
    }
    tiles[board].fill("g");
    if (isLast) this.commit();
  }

  commit() {
    if (!this.full) return;
    const { index, letters, tiles } = this.open;
    if (this.edit) this.edit = null;
    else this.place("");
    const row = { word: letters.join(""), tiles: tiles.map((part) => part.join("")).join("/") };
    this.change(this.rows.toSpliced(index, 1, row));
  }

  startEdit(index) {
    const row = this.rows[index];
    if (!row || this.edit?.index === index) return;
    const tiles = this.boards.map((board) => [...tilesOn(row, board).padEnd(this.length, ".")]);
    this.edit = { index, letters: [...row.word], tiles };
  }

  remove(index) {
    this.edit = null;
    this.change(this.rows.toSpliced(index, 1));
  }

  /** Replace every row, in a way that can be undone. */
  reset(rows) {
    this.place("");
    this.change(rows);
  }

  change(rows) {
    this.#past.push(this.rows);
    // A win that is made or unmade takes a board's later rows away, or gives them back in grey.
    const part = (row, index, board) =>
      this.plays(board, index, rows) ? tilesOn(row, board).padEnd(this.length, ".") : "";
    this.rows = rows
      .map((row, index) => [row.word, this.boards.map((board) => part(row, index, board))])
      .filter(([, parts]) => parts.some(Boolean))
      .map(([word, parts]) => ({ word, tiles: parts.join("/") }));
  }

  /** Take back the last thing done. With nothing remembered, as after a reload, drop a row. */
  undo() {
    if (this.edit) this.edit = null;
    else if (this.draft.letters.length) this.place("");
    else this.rows = this.#past.pop() ?? this.rows.slice(0, -1);
  }
}
