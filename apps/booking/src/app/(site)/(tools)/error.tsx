"use client";

export { DiaryDown as default } from "#ui/diary-down.tsx";
