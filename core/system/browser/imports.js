// What embedder.c calls. Emscripten links this, and `Module.host` is from instance.js.
mergeInto(LibraryManager.library, {
    js_size: function (name) {
        const { now } = Module["host"].touch(UTF8ToString(name));
        return now ? now.bytes.length : -1;
    },
    js_changed: function (name) {
        const { now } = Module["host"].touch(UTF8ToString(name));
        return now ? now.changed : 0;
    },
    js_read: function (name, offset, bytes, size) {
        const { now } = Module["host"].touch(UTF8ToString(name));
        const part = now ? now.bytes.subarray(offset, offset + size) : [];
        HEAPU8.set(part, bytes);
        return part.length;
    },
    js_write: function (name, kept, bytes, size) {
        const text = Module["host"].touch(UTF8ToString(name));
        const whole = new Uint8Array(kept + size);
        whole.set(text.now ? text.now.bytes.subarray(0, kept) : []);
        whole.set(HEAPU8.subarray(bytes, bytes + size), kept);
        text.now = Module["host"].recordOf(whole);
    },
    js_remove: function (name) {
        Module["host"].touch(UTF8ToString(name)).now = undefined;
    },
    js_now: function () {
        return Date.now();
    },
    js_random: function (bytes, size) {
        crypto.getRandomValues(HEAPU8.subarray(bytes, bytes + size));
    },
    js_request: function (bytes, size) {
        const part = Module["host"].unread.subarray(0, size);
        Module["host"].unread = Module["host"].unread.subarray(size);
        HEAPU8.set(part, bytes);
        return part.length;
    },
    js_progress: function (json) {
        Module["host"].progress(JSON.parse(UTF8ToString(json)));
    },
    js_respond: function (status, isJson, bytes, size) {
        Module["host"].response = { status, isJson, bytes: HEAPU8.slice(bytes, bytes + size) };
    },
});
