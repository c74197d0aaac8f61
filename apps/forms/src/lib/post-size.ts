/** The most that one post may hold: a claim's photo of 4,000,000 bytes, and the rest of its form. */
export const POST_MEGABYTES = 4;
