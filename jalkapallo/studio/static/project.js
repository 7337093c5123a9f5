// The folder as the studio last told it. It sends "change" when it has been read anew.
"use strict";
{
  const { ask, say, settings, button, toast } = jalka;
  const project = new EventTarget();
  let queue = Promise.resolve();

  async function read() {
    const told = await ask("project");
    if (told.revision === project.revision) return;
    const words = { ...told.catalogue.words, ...settings.words };
    Object.assign(project, told, {
      catalogue: jalka.catalogue({ ...told.catalogue, words }),
      written: new Map(told.written.map((card) => [card.key, card])),
      sets: new Map(told.sets.map((set) => [set.file, set])),
      ownSets: told.sets.filter((set) => set.access !== "outside"),
    });
    project.dispatchEvent(new Event("change"));
  }

  /** One reading at a time, so that an older never overtakes a newer. */
  project.load = () => {
    queue = queue.then(read, read);
    return queue;
  };

  /** `text` can be saved, a `sheet` is the spreadsheet's to save, and `outside` is not the designer's. */
  project.accessOf = (file) => project.sets.get(file)?.access ?? "text";
  project.isOwn = (key) => project.accessOf(project.written.get(key)?.file) !== "outside";

  project.takeBack = async () => {
    const name = project.undo;
    await ask("undo", {}).finally(project.load);
    toast(say("undone", { name }));
  };
  project.undoButton = () => button("link", "", say("undo"), project.takeBack);

  jalka.project = project;
}
