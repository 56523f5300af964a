// Keeps the whole build for offline play. A new build takes over as soon as it is stored, and the
// files of older ones stay for as long as another tab may still ask for them.
/// <reference lib="webworker" />
import { PrecacheController } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

async function respond(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, '/index.html');
  // An older build's scripts are not on the list, but are stored under their own hashed names.
  const key = precache.getCacheKeyForURL(file) ?? file;
  return (await caches.match(key, { cacheName: precache.strategy.cacheName })) ?? fetch(request);
}

/** Each page, as it opens, sends the address of its script. */
async function dropOlderBuilds(event: ExtendableMessageEvent): Promise<void> {
  const isAlone = (await self.clients.matchAll()).length === 1;
  const isOfThisBuild = precache.getCachedURLs().includes(event.data);
  // A newer build's files are not on the list either.
  const isNewest = !self.registration.installing && !self.registration.waiting;
  if (isAlone && isOfThisBuild && isNewest) await precache.activate(event);
}

self.addEventListener('install', (event) => {
  void precache.install(event);
  void self.skipWaiting();
});
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(dropOlderBuilds(event)));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(respond(event.request));
});
