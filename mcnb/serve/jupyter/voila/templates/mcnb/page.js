// Voila reports its progress to these. The splash needs none of it: it goes when there is something to see.
window.voila_heartbeat = window.voila_process = () => {};
window.update_loading_text = window.display_cells = () => {};

new ResizeObserver(([cells], observer) => {
  if (cells.contentRect.height < 12 || !document.body.dataset.voila) return; // or see scrolling.css
  document.getElementById("splash").remove();
  observer.disconnect();
}).observe(document.getElementById("rendered_cells"));

// Voila ends the kernel on "beforeunload", which phones don't send, and only once its scripts have loaded.
// A page that leaves before its last cell has run is noticed by the server.
window.voila_finish = () =>
  addEventListener("pagehide", () => {
    const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
    const form = new FormData();
    form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });

// Once a plain Plotly figure is drawn, it tries to store its picture in the notebook, and Voila has none.
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.message?.includes(".setData is not a function")) event.preventDefault();
});

// A page that the Back button restores has lost its kernel.
addEventListener("pageshow", (event) => event.persisted && location.reload());
