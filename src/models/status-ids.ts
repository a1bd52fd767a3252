export const COVER_STATUSES = { cover: "unisystem-cover", heavyCover: "unisystem-heavyCover" } as const;
