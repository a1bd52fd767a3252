// An actor's state, by subject. They are one test file so that the clients start only once.
import "./state/writers.ts";
import "./state/pools.ts";
import "./state/falls.ts";
import "./state/lock.ts";
