/** Lets the server tell a retry from a new message. `randomUUID` would need HTTPS. */
export const newClientId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
