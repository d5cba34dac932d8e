// The main map and what the views put on it. A map without positions has no stage, and draws nothing.
import { $, element, say } from "./dom.js";
import { Stage, latLng, latLngOf, pin } from "./stage.js";

const ENDS = ["from", "to"];
const BACKGROUND = "https://tile.openstreetmap.org/{z}/{x}/{y}.png";
const BACKGROUND_CREDIT = 'Background © <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a> contributors';

export class Scene {
  layer = L.layerGroup();
  closed = L.layerGroup();
  canvas = L.canvas();
  pins = [];
  dragging = null; // the pin in hand
  wasDrag = false;
  keepView = false;

  // onClick(position) and onDrag(end, position) report what the user does.
  constructor(info, { onClick, onDrag }) {
    this.onDrag = onDrag;
    if (!info.extent) {
      $("#map").append(element("p", { className: "blank" }, "This map has no coordinates, so there is nothing to draw."));
      return;
    }
    this.stage = new Stage($("#map"), info, { doubleClickZoom: false });
    const { map } = this.stage;
    this.stage.frame(L.latLngBounds(info.extent.map(latLng)), 30);
    map.addLayer(this.layer).addLayer(this.closed);
    map.on("click", (event) => this.wasDrag || onClick(event.latlng));
    // Letting go of a pin that lags behind the pointer also clicks the map.
    $("#map").addEventListener("pointerdown", () => (this.wasDrag = false), true);
    $("#map").addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.target === $("#map")) onClick(map.getCenter());
    });
    $("#close-roads").onclick = () => this.setClosing(!this.closing());
    addEventListener("keydown", (event) => event.key === "Escape" && this.setClosing(false));
    if (this.stage.onEarth) this.addEarthControls();
  }

  addEarthControls() {
    const { map } = this.stage;
    L.control.scale({ imperial: false }).addTo(map);
    L.control.attribution({ prefix: false, position: "bottomleft" }).addTo(map);
    const tiles = L.tileLayer(BACKGROUND, { maxZoom: 19, opacity: 0.7, zIndex: 1, attribution: BACKGROUND_CREDIT });
    $("#background").hidden = false;
    $("#background input").checked = false;
    $("#background input").onchange = (event) => (event.target.checked ? tiles.addTo(map) : tiles.remove());
  }

  closing() {
    return $("#close-roads").ariaPressed === "true";
  }

  setClosing(on) {
    $("#close-roads").ariaPressed = String(on);
    $("#close-roads").textContent = on ? "Click roads to close or open · Done" : "Close a road";
    $("#map").classList.toggle("closing", on);
  }

  // Clears the last result, and pins the ends: places from the server, or positions.
  begin(ends) {
    say("");
    $("#result").replaceChildren();
    this.layer.clearLayers();
    ENDS.forEach((end, i) => {
      if (this.pins[i] && this.pins[i] === this.dragging) return;
      this.pins[i]?.remove();
      const position = ends[i] instanceof L.LatLng || !ends[i] ? ends[i] : latLngOf(ends[i]);
      this.pins[i] = position && this.stage ? this.addPin(end, position) : null;
    });
  }

  addPin(end, position) {
    const marker = pin(end, position, { draggable: true, autoPan: true }).addTo(this.stage.map);
    return marker.on("drag dragend", ({ type }) => {
      this.wasDrag = true;
      this.dragging = type === "drag" ? marker : null;
      this.onDrag(end, marker.getLatLng());
    });
  }

  // What the user did on the map leaves the map where it is.
  show(bounds) {
    if (!this.keepView) this.stage?.frame(bounds);
  }
}
