// Where the site's script starts, on every page.
import { element } from "./elements.js";
import "./page.css";
import { addLiveFigures } from "./live/figures.js";
import { addConsoles } from "./run/commands.js";
import { addOwnTable } from "./run/own_table.js";
import { addProgress, addWarning, addWorkbook } from "./sidebar.js";
import { words } from "./words.js";
import { Answer } from "./workbook.js";

const isPage = (id) => location.pathname.replace(/\.html$/, "").endsWith(`/${id}`);
const sections = [...document.querySelectorAll("[data-exercise]")];

// build.js defines LIVE.
addConsoles();
addLiveFigures(LIVE);
if (isPage("fit")) addOwnTable(document.querySelector(".run"));

// An example's listing gives way to its editor. The one that is no example's is in the manual.
async function addScratchEditors([scratch, ...examples], answers) {
  const editorOf = async (file) => (await import("./scratch.js")).makeScratchEditor(file, answers);
  for (const origin of document.querySelectorAll(".origin")) {
    const example = examples.find((file) => file.origin === origin.textContent);
    if (!example) continue;
    origin.nextElementSibling.replaceWith(await editorOf(example));
    origin.remove();
  }
  if (isPage("exercises")) document.getElementById("a-program-of-your-own").closest("h2").after(await editorOf(scratch));
}

// Each edition has these lists beside its pages.
async function fetchAnswers(list) {
  const response = await fetch(list, { cache: "no-cache" });
  return (await response.json()).map((exercise) => new Answer(exercise));
}

async function start() {
  const [answers, programs] = await Promise.all(["exercises.json", "programs.json"].map(fetchAnswers));
  addProgress(answers);
  addWorkbook(answers, programs);
  addWarning();
  await addScratchEditors(programs, answers);
  if (sections.length === 0) return;

  // With esbuild's `splitting`, this spares the other pages CodeMirror.
  const { addEditor } = await import("./exercise.js");
  for (const section of sections) {
    addEditor(section, answers.find(({ name }) => name === section.dataset.exercise), answers);
  }
  sections[0].previousElementSibling.replaceChildren(
    `${words.introduction} `, element("a", { href: "exercises.html" }, words.manual));
}

start().catch((error) => {
  sections[0]?.before(element("p", { role: "alert" }, words.unavailable));
  throw error;
});

const classTableNote = document.querySelector("#your-class-in-one-table ~ aside");
if (classTableNote) import("./teachers/page.js").then(({ addClassTable }) => addClassTable(classTableNote));
