import type { Task } from "../task.ts";
import { bookingTasks } from "./booking.ts";
import { formsTasks } from "./forms.ts";
import { newspaperTasks } from "./newspaper.ts";
import { shopTasks } from "./shop.ts";

export const TASKS: Task[] = [...shopTasks, ...bookingTasks, ...newspaperTasks, ...formsTasks];
