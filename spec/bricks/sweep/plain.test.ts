import { describeBricksSweep } from "../testing/sweep-suite.ts";

describeBricksSweep(false);
