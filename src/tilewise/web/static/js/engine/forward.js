// Leads a link that names a screen by its path, such as review/?v=1, to the one page.

const address = new URL(`../../../${location.search}`, document.currentScript.src);
address.searchParams.set("screen", document.currentScript.dataset.screen);
location.replace(address);
