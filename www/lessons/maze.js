export default /* html */ `<h2>Wall following</h2>`;
