// What embedder.c calls. Emscripten links this, and `Module.host` is from instance.js.
mergeInto(LibraryManager.library, {
    js_size: function (name) {
        return Module["host"].size(UTF8ToString(name));
    },
    js_changed: function (name) {
        return Module["host"].changed(UTF8ToString(name));
    },
    js_read: function (name, offset, bytes, size) {
        return Module["host"].read(UTF8ToString(name), offset, HEAPU8.subarray(bytes, bytes + size));
    },
    js_write: function (name, kept, bytes, size) {
        Module["host"].write(UTF8ToString(name), kept, HEAPU8.subarray(bytes, bytes + size));
    },
    js_remove: function (name) {
        Module["host"].remove(UTF8ToString(name));
    },
    js_now: function () {
        return Date.now();
    },
    js_random: function (bytes, size) {
        crypto.getRandomValues(HEAPU8.subarray(bytes, bytes + size));
    },
    js_progress: function (json) {
        Module["host"].progress(JSON.parse(UTF8ToString(json)));
    },
    js_respond: function (status, isJson, bytes, size) {
        Module["host"].respond(status, isJson, HEAPU8.slice(bytes, bytes + size));
    },
});
