export const told = (client) => client.notices.map(({ text }) => text).join(" ");
export const about = (text) => (write) => JSON.stringify(write).includes(text);
export const WOUNDED = "unisystem-badlyWounded";
