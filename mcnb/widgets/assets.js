// All that each widget brings along. The script and the styles are in one hidden widget, and enter a page once.

async function load(model) {
  const assets = await model.widget_manager.get_model(model.get("_assets").replace("IPY_MODEL_", ""));
  const script = await import(URL.createObjectURL(new Blob([assets.get("script")], { type: "text/javascript" })));
  document.head.append(Object.assign(document.createElement("style"), { textContent: assets.get("styles") }));
  return script.default;
}

async function render(view) {
  const [loaded, edition] = [(globalThis.mcnbScripts ??= {}), view.model.get("_edition")];
  loaded[edition] ??= load(view.model).catch((error) => {
    delete loaded[edition];
    throw error;
  });
  return (await loaded[edition]).render(view);
}

export default { render };
