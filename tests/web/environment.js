// Lets the tests see Node's environment, which has KILIM_SEEDS and KILIM_SKIP.
Module.preRun = () => Object.assign(ENV, process.env);
