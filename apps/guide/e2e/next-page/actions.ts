"use server";

import { notFound, redirect } from "next/navigation";
import { defineAction, handleForm, ok } from "@/webmcp";
import { chargeInput, leaveForm } from "./tools";

const goTo = async ({ to }: { to: string }) => (to === "nowhere" ? notFound() : redirect(`/${to}`));

export const charge = defineAction(chargeInput, ({ price }) => ok({ cents: price }));
export const leave = defineAction(leaveForm.input, goTo);
export const leaveByForm = async (_previous: unknown, data: FormData) => handleForm(leaveForm, data, goTo);
