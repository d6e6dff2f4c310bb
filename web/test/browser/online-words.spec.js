import { meet, strip, test } from "./support/online.js";
import { button, expect, more, spoken, WITH_WORKER } from "./support/test.js";
import { press } from "./support/tour.js";

test("a remark is read in the other's language, and can be muted", async ({ page, person }) => {
  const guest = await person();
  const link = await meet(page, guest);
  await guest.goto(`${link}?lang=es`);
  await expect(guest.locator(".online")).toHaveAttribute("data-joined");
  await more(page, "Good luck");
  await expect(strip(guest, "dark")).toContainText("Buena suerte");
  await expect(spoken(guest).last()).toContainText("Buena suerte");
  await expect(strip(page, "dark")).toContainText("Good luck");

  await button(page, "More").click();
  await page.getByLabel("Mute what others say").check();
  await expect(page.getByLabel("Tell me when it is my turn")).toBeHidden(); // This server has push turned off.
  await page.reload();
  await press(guest, "more");
  await button(guest, "Ahora vuelvo").click();
  await expect(strip(guest, "light")).toContainText("Ahora vuelvo");
  await button(page, "More").click();
  await expect(strip(page, "light")).not.toContainText("Be right back");
  await page.getByLabel("Mute what others say").uncheck();
  await expect(strip(page, "light")).toContainText("Be right back");
});

// Runs in the page, in place of all that would reach a push service.
function standInForPush() {
  const subscription = {
    endpoint: "https://push.invalid/1",
    options: {},
    unsubscribe: async () => true,
    toJSON: () => ({ endpoint: "https://push.invalid/1", keys: { p256dh: "point", auth: "auth" } }),
  };
  PushManager.prototype.getSubscription = async () => (sessionStorage.getItem("subscribed") ? subscription : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    sessionStorage.setItem("subscribed", String(applicationServerKey));
    return subscription;
  };
}

test.describe("with push", () => {
  test.use({ ...WITH_WORKER, permissions: ["notifications"] });

  // The server has push turned off, so its part is played here.
  test("a player asks to be told, and the service worker shows the news @installs", async ({
    page,
    context,
    person,
  }) => {
    const asked = [];
    await context.addInitScript(standInForPush);
    await page.routeWebSocket("/ws", (socket) => {
      const server = socket.connectToServer();
      server.onMessage((text) => socket.send(text.replace('"joined":', '"alerts":true,"joined":')));
      socket.onMessage((text) => {
        const request = JSON.parse(text);
        if (request.type !== "online-alerts") return server.send(text);
        if (["on", "off"].includes(request.want)) asked.push(request);
        socket.send(JSON.stringify({ v: 1, n: request.n, state: { on: asked.at(-1)?.want === "on", key: "AQ-_" } }));
      });
    });
    await page.goto("/?vs=online&side=dark&clock=86400");
    await expect(page).toHaveURL(/\/g\//);
    const guest = await person();
    await guest.goto(page.url());
    await button(guest, "Join").click();
    await button(page, "Tell me when it is my turn").click();
    await expect(page.locator("#notices")).toContainText("This device will tell you");
    expect(asked).toMatchObject([{ want: "on", endpoint: "https://push.invalid/1", p256dh: "point", auth: "auth" }]);
    expect(await page.evaluate(() => sessionStorage.getItem("subscribed"))).toBe("1,15,191");

    const link = page.url();
    await page.goto("/learn");
    const devtools = await context.newCDPSession(page);
    const found = new Promise((resolve) =>
      devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first)),
    );
    await devtools.send("ServiceWorker.enable");
    const data = JSON.stringify({ v: 1, game: asked[0].id, title: "Your move", body: "Light moves.", lang: "en" });
    await devtools.send("ServiceWorker.deliverPushMessage", {
      origin: new URL(link).origin,
      registrationId: (await found).registrationId,
      data,
    });
    const shown = () =>
      page.evaluate(async () =>
        (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => [title, body]),
      );
    await expect.poll(shown).toEqual([["Your move", "Light moves."]]);
    await page.goto(link);
    await expect.poll(shown).toEqual([]);
    await button(page, "More").click();
    await page.getByRole("checkbox", { name: "Tell me when it is my turn" }).uncheck();
    await expect.poll(() => asked.at(-1).want).toBe("off");

    await page.addInitScript(() => delete window.PushManager);
    await page.reload();
    await button(page, "More").click();
    await expect(page.locator(".alerts, .offer-alerts").locator("visible=true")).toHaveCount(0);
  });
});
