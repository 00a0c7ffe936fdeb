// Shows a challenge's goal before its first move.

/** @type {HTMLDialogElement | null} */ (document.querySelector("#goal[data-fresh]"))?.showModal();
