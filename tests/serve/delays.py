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

# Both libraries' timers run for two seconds.
DELAYS = {
    "frozen": _AT_THE_IMPORT
    % "setTimeout(() => { for (const end = Date.now() + 2500; Date.now() < end; ); });",
    "slow": _AT_THE_IMPORT
    % "blob = new Blob(['await new Promise((go) => setTimeout(go, 2500));', blob], blob);",
}
