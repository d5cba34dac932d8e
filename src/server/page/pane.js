// One search of the compare view, drawn on a small map of its own.
import { card, element } from "./dom.js";
import { amount, number } from "./format.js";
import { Stage, TILE, pin } from "./stage.js";

// A canvas strokes many short paths much sooner than a long one.
const STEPS_A_STROKE = 500;

// For each expansion, x and y of the node and of its parent, as parts of the map's square.
function positionsOf({ moves, grid }) {
  const positions = new Float64Array(moves.length);
  for (let i = 0, x = 0, y = 0; i < moves.length; i += 4) {
    x += moves[i];
    y += moves[i + 1];
    positions.set([x / grid, y / grid, (x + moves[i + 2]) / grid, (y + moves[i + 3]) / grid], i);
  }
  return positions;
}

export class Pane {
  constructor(search, result) {
    Object.assign(this, { search, result, positions: positionsOf(result), drawn: 0 });
    this.canvas = element("canvas");
    this.counter = element("small");
    this.bar = element("div", { className: "bar" });
    this.bar.style.background = search.tint;
    this.ground = element("div");
    this.element = element("div", { className: "pane" }, this.ground, card("h2", search.tint, search.title, this.counter));
  }

  open(info) {
    this.stage = new Stage(this.ground, info, {
      zoomControl: false, dragging: false, keyboard: false, scrollWheelZoom: false, doubleClickZoom: false,
      touchZoom: false, boxZoom: false,
    });
    this.stage.map.getPane("overlayPane").append(this.canvas);
    this.line = this.stage.line(this.result.lines[0]);
    if (!this.result.found) return;
    pin("from", this.line[0], { interactive: false }).addTo(this.stage.map);
    pin("to", this.line.at(-1), { interactive: false }).addTo(this.stage.map);
  }

  bounds() {
    const box = new L.Bounds();
    for (let i = 0; i < this.positions.length; i += 4) box.extend([this.positions[i] * TILE, this.positions[i + 1] * TILE]);
    const corners = box.isValid() ? [box.min, box.max] : [];
    return L.latLngBounds([...this.line, ...corners.map((corner) => this.stage.map.unproject(corner, 0))]);
  }

  frame(bounds) {
    const { map } = this.stage;
    map.invalidateSize();
    this.stage.frame(bounds, 16);
    const { x, y } = map.getSize();
    Object.assign(this.canvas, { width: x * devicePixelRatio, height: y * devicePixelRatio });
    Object.assign(this.canvas.style, { position: "absolute", width: `${x}px`, height: `${y}px` });
    L.DomUtil.setPosition(this.canvas, map.containerPointToLayerPoint([0, 0]));
    this.drawn = Infinity;
  }

  drawExpansions(context, first, end, width) {
    const { map } = this.stage;
    const scale = TILE * 2 ** map.getZoom();
    const { x, y } = map.getPixelBounds().min;
    const at = (i) => [this.positions[i] * scale - x, this.positions[i + 1] * scale - y];
    Object.assign(context, { strokeStyle: this.search.tint, lineWidth: width });
    for (let start = first; start < end; start += STEPS_A_STROKE) {
      context.beginPath();
      for (let i = 4 * start; i < 4 * Math.min(start + STEPS_A_STROKE, end); i += 4) {
        if (Math.abs(this.positions[i] - this.positions[i + 2]) > 0.5) continue; // over the antimeridian
        context.moveTo(...at(i));
        context.lineTo(...at(i + 2));
        if (width < 2) continue;
        context.moveTo(...at(i));
        context.arc(...at(i), width / 2, 0, 2 * Math.PI);
      }
      context.stroke();
    }
  }

  drawRoute(context) {
    context.beginPath();
    for (const { x, y } of this.line.map((point) => this.stage.map.latLngToContainerPoint(point))) context.lineTo(x, y);
    for (const [strokeStyle, lineWidth] of [["white", 4], ["#1c2430", 2.5]]) {
      Object.assign(context, { strokeStyle, lineWidth }).stroke();
    }
  }

  // Draws on from where it was, or starts again to go back.
  show(steps, most) {
    const { expanded, found, cost, unit } = this.result;
    const width = most < 100 ? 7 : most < 3000 ? 2 : 1;
    const end = Math.min(steps, expanded);
    if (end === this.drawn) return;
    const context = Object.assign(this.canvas.getContext("2d"), { lineJoin: "round" });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    if (end < this.drawn) context.clearRect((this.drawn = 0), 0, this.canvas.width, this.canvas.height);
    this.drawExpansions(context, this.drawn, Math.min(end, this.positions.length / 4), width);
    this.drawn = end;
    this.bar.style.width = `${(100 * end) / (most || 1)}%`;
    const outcome = found ? amount(cost, unit) : "no route";
    this.counter.textContent = `${number(end)} expanded${end === expanded ? ` · ${outcome}` : ""}`;
    if (end === expanded) this.drawRoute(context);
  }
}
