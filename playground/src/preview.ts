// Before and after, at one zoom and one scroll position.
import { byId, paint } from "./dom";

/** The box around all that is not transparent, or else the whole image. */
function visiblePart({ data, width, height }: ImageData): DOMRect {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; ++y) {
    for (let x = 0; x < width; ++x) {
      if (data[4 * (y * width + x) + 3] === 0) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  return right > 0 ? new DOMRect(left, top, right - left, bottom - top) : new DOMRect(0, 0, width, height);
}

export class Preview {
  private readonly before = byId("before", HTMLCanvasElement);
  private readonly after = byId("after", HTMLCanvasElement);
  private readonly pane = byId("before-pane", HTMLDivElement);
  private readonly zoom = byId("zoom", HTMLSelectElement);
  private visible = new DOMRect(0, 0, 1, 1);

  constructor() {
    const other = byId("after-pane", HTMLDivElement);
    this.pane.onscroll = () => other.scrollTo(this.pane.scrollLeft, this.pane.scrollTop);
    other.onscroll = () => this.pane.scrollTo(other.scrollLeft, other.scrollTop);
    this.zoom.onchange = () => this.resize();
    new ResizeObserver(() => this.resize()).observe(this.pane, { box: "border-box" });
  }

  showBefore(pixels: ImageData): void {
    paint(this.before, pixels);
    paint(this.after, pixels);
    this.visible = visiblePart(pixels);
    this.resize();
  }

  showAfter(pixels: ImageData): void {
    paint(this.after, pixels);
  }

  /** An enlarged pixel is a whole number of the screen's own, so that all are equally wide. */
  private resize(): void {
    const { x, y, width, height } = this.visible;
    const fitting = 0.94 * Math.min(this.pane.offsetWidth / width, this.pane.offsetHeight / height);
    const wanted = (Number(this.zoom.value) || fitting) * devicePixelRatio;
    const scale = (wanted >= 1 ? Math.floor(wanted) : wanted) / devicePixelRatio;
    for (const canvas of [this.before, this.after]) {
      canvas.style.width = `${this.before.width * scale}px`;
      canvas.style.imageRendering = wanted >= 1 ? "pixelated" : "auto";
      canvas.parentElement?.classList.toggle("fitted", this.zoom.value === "0");
    }
    const { clientWidth, clientHeight } = this.pane;
    this.pane.scrollTo((x + width / 2) * scale - clientWidth / 2, (y + height / 2) * scale - clientHeight / 2);
  }
}
