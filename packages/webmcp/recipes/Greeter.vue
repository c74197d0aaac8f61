<script setup lang="ts">
import { offerTool } from "@webmcp-reference/webmcp/core";
import { onMounted, onUnmounted, ref } from "vue";
import { greetTool } from "./greet.tool";

const greeting = ref("");
const lifetime = new AbortController();
const context = (text: string): void => {
  greeting.value = text;
};

onMounted(() => void offerTool(greetTool, { context, signal: lifetime.signal }));
onUnmounted(() => lifetime.abort());
</script>

<template>
  <output>{{ greeting }}</output>
</template>
