// In old JavaScript, so that a browser which cannot even read the rest still gets a sentence.
(function () {
  var sentence = "";
  if (location.protocol === "file:" || window.isSecureContext === false) {
    sentence = "Search Lab runs only from an address that begins with https://, or from localhost.";
  } else if (!(window.WebAssembly && "Tag" in WebAssembly && window.DecompressionStream && navigator.locks)) {
    sentence = "This browser cannot run Search Lab. Please use a recent Chrome, Edge, Firefox or Safari.";
  }
  if (sentence) {
    document.getElementsByTagName("progress")[0].hidden = true;
    document.getElementsByTagName("p")[0].textContent = sentence;
  }
})();
