import "../element/index.js";
