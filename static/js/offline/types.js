/** @typedef {string | {address: string, body?: Blob | string}} ToWorker a socket's message, or a fetch to answer on its port */
/** @typedef {string | {stopped: true}} FromWorker a socket's message, or word that the program has ended */

export {};
