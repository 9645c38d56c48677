// Actions that a launch does not need. They bring the file formats with them, which are slow to set up.
export const exporting = () => import('./exporting');
export const importing = () => import('./importing');
export const trials = () => import('./trial');
