import { fromTs } from "./u";
import { typed } from "./v";
import { built } from "lib";
import { outer } from "./dist/o";
fromTs();
typed();
built();
outer();
