// What the player has entered: finished rows, and the row being typed. No DOM, and no rules.

const NEXT_TILE = { ".": "y", y: "g", g: "." };

export class Entry {
  /** Finished rows, as { word, tiles }. The array is replaced, never changed. */
  rows;
  /** The earlier row that is being retyped, as { index, letters, tiles }, or null. */
  edit = null;
  #draft = { letters: [], tiles: [] };
  #past = [];

  constructor(rows, { length, max_guesses }) {
    Object.assign(this, { rows, length, maxRows: max_guesses });
  }

  /** The row that keys go to, or null when the board takes no more. */
  get open() {
    if (this.edit) return this.edit;
    const ended = this.rows.length >= this.maxRows || this.rows.at(-1)?.tiles === this.#allGreen;
    return ended ? null : { index: this.rows.length, ...this.#draft };
  }

  get full() {
    return this.open?.letters.length === this.length;
  }

  get canUndo() {
    return this.#past.length > 0 || this.rows.length > 0 || this.#draft.letters.length > 0;
  }

  get #allGreen() {
    return "g".repeat(this.length);
  }

  type(letter) {
    if (!this.open || this.full) return;
    const { letters, tiles } = this.open;
    const at = letters.push(letter) - 1;
    // Copying a green from above saves two taps.
    const above = this.rows.some((row) => [...row.word][at] === letter && row.tiles[at] === "g");
    tiles[at] ??= above ? "g" : ".";
  }

  /** Remove a letter. A row that is retyped keeps its colours, for the sake of a mistyped word. */
  erase() {
    if (!this.edit && !this.#draft.letters.length) this.startEdit(this.rows.length - 1);
    else if (this.edit) this.edit.letters.pop();
    else for (const part of Object.values(this.#draft)) part.pop();
  }

  /** Put a whole word in the open row. */
  place(word) {
    this.edit = null;
    this.#clearDraft();
    for (const letter of word) this.type(letter);
  }

  cycle(index, at) {
    if (index === this.open?.index) {
      const { letters, tiles } = this.open;
      if (at < letters.length) tiles[at] = NEXT_TILE[tiles[at]];
    } else if (this.rows[index] && at < this.length) {
      const tiles = [...this.rows[index].tiles];
      tiles[at] = NEXT_TILE[tiles[at]];
      this.change(this.rows.with(index, { ...this.rows[index], tiles: tiles.join("") }));
    }
  }

  win() {
    this.open.tiles.fill("g");
    this.commit();
  }

  commit() {
    if (!this.full) return;
    const { index, letters, tiles } = this.open;
    if (this.edit) this.edit = null;
    else this.#clearDraft();
    this.change(this.rows.toSpliced(index, 1, { word: letters.join(""), tiles: tiles.join("") }));
  }

  startEdit(index) {
    const row = this.rows[index];
    if (row) this.edit = { index, letters: [...row.word], tiles: [...row.tiles] };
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
    this.rows = rows;
  }

  /** Take back the last thing done. With nothing remembered, as after a reload, drop a row. */
  undo() {
    if (this.edit) this.edit = null;
    else if (this.#draft.letters.length) this.#clearDraft();
    else this.rows = this.#past.pop() ?? this.rows.slice(0, -1);
  }

  #clearDraft() {
    this.#draft = { letters: [], tiles: [] };
  }
}
