import { digest, initSync } from "../../../pkg/extras/twenty48.js";
import { answer } from "./answer.js";

answer(initSync, digest);
