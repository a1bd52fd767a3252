// Files share a worker. Each must still get its own copy of what it imports, and the harness's check after each test.
import { vi } from "vitest";

vi.resetModules();
