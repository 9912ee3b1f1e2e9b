import { describeBricksSweep } from "../testing/sweep-suite.ts";

describeBricksSweep(true);
