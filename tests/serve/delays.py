"""Scripts that delay a widget's loading as a busy computer does. Each counts in `sessionStorage.delays`."""

# anywidget imports a widget's script from a blob, so that is the moment to step in.
_AT_THE_IMPORT = """{
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    if (blob.type !== "text/javascript") return addressOf(blob);
    URL.createObjectURL = addressOf;
    sessionStorage.delays = Number(sessionStorage.delays ?? 0) + 1;
    %s
    return addressOf(blob);
  };
}"""

_FREEZE = "setTimeout(() => { for (const end = Date.now() + 2500; Date.now() < end; ); });"
_LOAD_SLOWLY = "blob = new Blob(['await new Promise((go) => setTimeout(go, 2500));', blob], blob);"

# jupyterlab-widgets 3.0.17 looks for the widget every 100 ms. A freeze hits such a pause only now and then.
_LATE_TIMERS = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...more) => wait(then, ms === 100 ? 4000 : ms, ...more);
}"""

# Both libraries give up after two seconds.
DELAYS = {"frozen": _AT_THE_IMPORT % _FREEZE + _LATE_TIMERS, "slow": _AT_THE_IMPORT % _LOAD_SLOWLY}
