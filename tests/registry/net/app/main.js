import { createApp, h } from "vue";
import { createRouter, createWebHashHistory, createWebHistory, RouterView } from "vue-router";

const router = createRouter({
  history: location.pathname === "/app" ? createWebHashHistory() : createWebHistory(),
  routes: [
    { path: "/", component: { render: () => h("h1", "Home") } },
    { path: "/products/:id", component: () => import("./product.js"), props: true },
    { path: "/old/:id", beforeEnter: (to) => location.replace(`/products/${to.params.id}`), component: {} },
    { path: "/features", component: () => import("./features.js") },
  ],
});
createApp({ render: () => h(RouterView) }).use(router).mount("#app");
