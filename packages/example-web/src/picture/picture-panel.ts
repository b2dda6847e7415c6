import type { GameDisplay, GameElement } from "@digfield/elements";
import type { Messages, Position } from "@digfield/play";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { PageElement } from "../page-element.ts";
import type { Reading } from "./work.ts";

/** The most pixels that a cell is drawn with, which keeps the canvas of a very large picture small. */
const MAX_PITCH = 96;
/** A picture that is this many times as wide as it is high goes above the board, where both can be larger. */
const WIDE = 1.5;
/** On a screen this small, the editor needs the room, so only the close-up is shown at first. */
const NO_ROOM = "(max-width: 40rem) and (max-height: 38rem)";
/** The close-up has the selected cell and this much of each neighbour. */
const CLOSE_UP_MARGIN = 0.25;

/**
 * Shows the picture that a board was read from, with rings on the cells in doubt and on the selected one. It draws on
 * canvases, because an `<img>` would need a URL that a Content Security Policy allows.
 */
export class PicturePanel extends PageElement {
  static override properties = {
    messages: { attribute: false },
    reading: { attribute: false },
    unsure: { attribute: false },
    selected: { state: true },
    collapsed: { type: Boolean, reflect: true },
  };

  declare messages: Messages;
  declare reading: Reading;
  declare unsure: readonly Position[];
  declare game: GameElement;
  collapsed = matchMedia(NO_ROOM).matches;
  private selected: Position | undefined;
  private board: GameDisplay | null | undefined;

  /** The selection moves by keys, taps and the editor's buttons. The board is drawn again after each. */
  private readonly follower = { hostUpdated: (): void => this.followSelection() };

  override connectedCallback(): void {
    super.connectedCallback();
    this.game.addController(this.follower);
    this.followSelection();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const host of [this.game, this.board]) host?.removeController(this.follower);
  }

  protected override render(): TemplateResult {
    const { reading, selected, collapsed } = this;
    const words = this.messages.page.picture;
    const ring = (name: string, { row, column }: Position): TemplateResult =>
      html`<span class=${name} .style=${`--row: ${row}; --column: ${column}`}></span>`;
    const toggle = (): void => {
      this.collapsed = !collapsed;
    };
    return html`<section aria-label=${words.title} .style=${`--rows: ${reading.cells.length}; --columns: ${reading.cells[0].length}`}>
      <div class="picture-area"><div class="picture">
        <canvas role="img" aria-label=${words.description}></canvas>
        ${this.unsure.map((position) => ring("unsure", position))}
        ${selected ? ring("selected", selected) : nothing}
      </div></div>
      <div class="picture-tools">
        <canvas class="close-up" role="img" aria-label=${words.closeUp} width=${MAX_PITCH} height=${MAX_PITCH}></canvas>
        <button type="button" aria-expanded=${!collapsed} @click=${toggle}>${collapsed ? words.show : words.hide}</button>
      </div>
    </section>`;
  }

  protected override updated(changed: PropertyValues): void {
    const [whole, closeUp] = this.querySelectorAll("canvas");
    const { picture, cells } = this.reading;
    const [width, height] = [picture.width / cells[0].length, picture.height / cells.length];
    if (changed.has("reading")) {
      this.toggleAttribute("wide", picture.width > WIDE * picture.height);
      const scale = Math.min(1, MAX_PITCH / width);
      [whole.width, whole.height] = [picture.width * scale, picture.height * scale];
      whole.getContext("2d")?.drawImage(picture, 0, 0, whole.width, whole.height);
    }
    const context = closeUp.getContext("2d");
    context?.clearRect(0, 0, MAX_PITCH, MAX_PITCH);
    if (!this.selected) return;
    const [x, y] = [this.selected.column - CLOSE_UP_MARGIN, this.selected.row - CLOSE_UP_MARGIN];
    const span = 1 + 2 * CLOSE_UP_MARGIN;
    context?.drawImage(
      picture,
      x * width,
      y * height,
      span * width,
      span * height,
      0,
      0,
      MAX_PITCH,
      MAX_PITCH,
    );
  }

  private followSelection(): void {
    this.board = this.game.shadowRoot?.querySelector<GameDisplay>("[part=board]");
    this.board?.addController(this.follower);
    const selected = this.board?.selected;
    // The player may have added rows or columns that the picture lacks.
    this.selected =
      selected && this.reading.cells[selected.row]?.[selected.column] !== undefined ? selected : undefined;
  }
}
