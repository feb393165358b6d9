// The coach's worker.

import { expose } from "comlink";
import { reportProgress } from "../in-worker.js";
import { EngineRunner } from "./engine-runner.js";

expose(new EngineRunner(reportProgress));
