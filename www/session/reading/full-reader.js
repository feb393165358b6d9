import { digest, initSync } from "../../../pkg/full/twenty48.js";
import { answer } from "./answer.js";

answer(initSync, digest);
