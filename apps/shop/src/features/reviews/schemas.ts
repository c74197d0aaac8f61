import * as z from "zod/mini";
import { pageField, productField } from "#features/catalog/schemas.ts";

export const listInput = z.object({ product: productField, page: pageField });
