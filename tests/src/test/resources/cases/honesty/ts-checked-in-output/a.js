const { fromJs } = require("./u");
fromJs();
