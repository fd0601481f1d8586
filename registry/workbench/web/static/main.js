import { Workbench } from "./workbench.js";

new Workbench().start();
