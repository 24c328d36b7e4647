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
    // Only from UTF-16 to UTF-8, and a part at a time, as base/input.c uses it.
    js_iconv_open: function (to, from) {
        return UTF8ToString(from) === "UTF-16BE" ? 2 : 1;
    },
    js_iconv_close: function () {},
    js_iconv: function (converter, ...pointers) {
        const [from, left, to, room] = pointers.map((pointer) => pointer >> 2);
        const decoder = new TextDecoder(converter === 2 ? "utf-16be" : "utf-16le", {
            fatal: true,
            ignoreBOM: true,
        });
        // As many units as surely fit; before a fault, one character.
        for (const units of [Math.floor(HEAPU32[room] / 3), 1, 2]) {
            const size = Math.min(2 * units, HEAPU32[left]);
            try {
                const text = decoder.decode(HEAPU8.subarray(HEAPU32[from], HEAPU32[from] + size));
                HEAPU32[to] += new TextEncoder().encodeInto(text, HEAPU8.subarray(HEAPU32[to])).written;
                HEAPU32[from] += size;
                HEAPU32[left] -= size;
                return 0;
            } catch (error) {
                void error;
            }
        }
        return -1;
    },
    js_progress: function (json) {
        Module["host"].progress(JSON.parse(UTF8ToString(json)));
    },
    js_respond: function (status, isJson, bytes, size) {
        Module["host"].respond(status, isJson, HEAPU8.slice(bytes, bytes + size));
    },
});
