// What anywidget needs in order to load on a busy computer and in an older browser.
{
  // It gives a widget's script two seconds to load, and after that drops all of the widget's messages.
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (milliseconds) => timeout(milliseconds === 2000 ? 3_600_000 : milliseconds);

  // Safari has this only from 17.4, Chrome from 116 and Firefox from 124.
  AbortSignal.any ??= (signals) => {
    const first = new AbortController();
    for (const each of signals) {
      if (each.aborted) first.abort(each.reason);
      each.addEventListener("abort", () => first.abort(each.reason), { signal: first.signal });
    }
    return first.signal;
  };
}
