import { h } from "vue";
import "./product.css";

export default {
  props: ["id"],
  data: () => ({ product: null }),
  async created() {
    const token = document.cookie.match(/token=(\w+)/)[1];
    const options = { method: "POST", headers: { "X-Token": token }, body: this.id };
    this.product = await (await fetch("/api/product", options)).json();
  },
  render() {
    return this.product && h("main", { class: "done" }, h("h1", this.product.name));
  },
};
