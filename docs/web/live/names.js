/**
 * The name of the figure or slider whose picture or frame has this address.
 * @param {string} address
 */
export const figureOf = (address) => address.replace(/^.*\/|(-\d\d)?\.svg$/g, "");
