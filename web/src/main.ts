import "./styles/page.css";
import "./styles/boards.css";
import "./styles/views.css";
import { App } from "./app";
import { byId } from "./dom";

// The page follows the system's light or dark, until the user chooses.
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const { dataset } = document.documentElement;
let chosenDark: boolean | undefined;

function applyTheme(): void {
  dataset.theme = (chosenDark ?? systemIsDark.matches) ? "dark" : "light";
}

systemIsDark.onchange = applyTheme;
byId("theme", HTMLButtonElement).onclick = () => {
  chosenDark = dataset.theme !== "dark";
  applyTheme();
};
applyTheme();

new App();
