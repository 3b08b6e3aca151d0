export function save() { window.go.main.App.SaveDraft("x"); window.go.main.App.LoadDraft(); window.pywebview.api.pick_folder(); Android.showToast("x"); }
export function onNativeReady() {}
export function refresh() {}
refresh(); onNativeReady();
